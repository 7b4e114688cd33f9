"""Fetch neural networks, convert them to 8-bit ONNX graphs, and run them."""
