# What the launchers install from conda-forge. The rest comes from PyPI, as pyproject.toml lists it.
name: afazio
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.13,<3.14
  - swi-prolog>=9.2.9,<9.3
  - spacy>=3.8.11,<3.9
  - spacy-model-en_core_web_sm=3.8
  - spacy-model-en_core_web_md=3.8
  - spacy-model-en_core_web_trf=3.8
  - pytorch-cpu>=2.8,<2.11
  - pip
