"""Lets pip build the package from a checkout or a git URL. It adds the aqf command to what maturin builds."""

import json
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import maturin

SCRIPTS = Path("build/wheel-data/scripts")


def _build_command() -> Path:
    if not shutil.which("cargo"):
        raise SystemExit(
            "Building agent-question-forms needs Rust: see https://rustup.rs. Or install a release's wheel."
        )
    flags = ["--locked", "--release", "--package", "aqf", "--message-format", "json-render-diagnostics"]
    messages = subprocess.run(["cargo", "build", *flags], stdout=subprocess.PIPE, check=True).stdout.splitlines()
    return next(Path(path) for line in messages if (path := json.loads(line).get("executable")))


def build_wheel(
    wheel_directory: str, config_settings: Mapping[str, Any] | None = None, metadata_directory: str | None = None
) -> str:
    SCRIPTS.mkdir(parents=True, exist_ok=True)
    shutil.copy(_build_command(), SCRIPTS)
    return maturin.build_wheel(wheel_directory, config_settings, metadata_directory)
