"""Grade a class: from a folder or zip of submissions to a gradebook and pages."""
