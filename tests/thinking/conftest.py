from support.trusting import trust_python_samples  # noqa: F401
