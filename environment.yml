name: afazio
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - swi-prolog=9.2.9
  - spacy>=3.8,<3.9
  - spacy-model-en_core_web_sm=3.8
  - spacy-model-en_core_web_md=3.8
  - spacy-model-en_core_web_trf=3.8
  - pytorch-cpu>=2.8,<3
  - pip
