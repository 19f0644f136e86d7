"""Fill the HTML templates in templates/. Everything is escaped unless a template says `safe`."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from linreg.layout import PACKAGE

TEMPLATES = PACKAGE / "templates"
environment = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, **values: object) -> str:
    return environment.get_template(template).render(values)
