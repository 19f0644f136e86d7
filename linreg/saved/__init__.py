"""Grade answers that are saved in files, by running just their code in another process."""
