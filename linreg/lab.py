"""Start JupyterLab on one notebook, with no pop-ups and no outside requests."""

import json
import os
import sysconfig
import tempfile
from pathlib import Path

from linreg.layout import PACKAGE

QUIET = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
}
SLIDES = {
    # What is typed in class is not saved into the lesson unless the teacher asks.
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none", "scrollPastEnd": False},
}


def open_lab(root: Path, notebook: Path, extra: list[str], as_slides: bool = False) -> None:
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # this Python's kernel, not another called python3
    os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ.get("PATH", "")
    from jupyterlab.labapp import LabApp

    with tempfile.TemporaryDirectory(prefix="linreg-lab-") as temporary:
        folder = Path(temporary)
        (folder / "overrides.json").write_text(json.dumps(QUIET | (SLIDES if as_slides else {})))
        address = f"/lab/tree/{notebook.relative_to(root).as_posix()}"
        config: dict = {
            "ServerApp": {
                "root_dir": str(root),
                "ip": "127.0.0.1",
                "allow_root": hasattr(os, "geteuid") and os.geteuid() == 0,
            },
            "MappingKernelManager": {"transport_encryption": "auto"},
            "LabApp": {
                "default_url": address,
                "app_settings_dir": str(folder),
                "extension_manager": "readonly",  # the usual one asks a package index
            },
        }
        if as_slides:
            write_slides_page(folder)
            config["LabApp"] |= {
                "expose_app_in_browser": True,
                "templates_dir": str(folder),
                "user_settings_dir": str(folder / "settings"),
                "workspaces_dir": str(folder / "workspaces"),
            }
        options = [
            f"--{app}.{name}={value}"
            for app, values in config.items()
            for name, value in values.items()
            if not any(word.startswith((f"--{name}", f"--{app}.{name}")) for word in extra)
        ]
        LabApp.launch_instance([*options, *extra])


def write_slides_page(folder: Path) -> None:
    """JupyterLab's own page, with our type sizes and a script that starts the show."""
    from jupyterlab.commands import get_app_dir

    page = Path(get_app_dir(), "static", "index.html").read_text("utf-8")
    style, script = (
        (PACKAGE / "templates" / n).read_text("utf-8") for n in ("live.css", "live.js")
    )
    added = f"{{% raw %}}<style>{style}</style><script>{script}</script>{{% endraw %}}"
    (folder / "index.html").write_text(page.replace("</body>", f"{added}</body>"), "utf-8")
