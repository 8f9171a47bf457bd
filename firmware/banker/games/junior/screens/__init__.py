"""The screens and words of Junior."""
