"""The screens and words of the 2017 box."""
