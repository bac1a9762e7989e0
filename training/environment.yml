name: sudoku-lens-training
channels: [conda-forge]
dependencies:
  - python=3.12
  - pytorch-cpu=2.10
  - numpy
  - onnx
