"""The two front ends. They turn input into messages for `play`, and its state and news into output."""
