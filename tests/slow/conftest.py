from script_kit import scripted  # noqa: F401
