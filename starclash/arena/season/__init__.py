"""A league that goes on by itself: its roster, its uploads and the versions that it keeps."""
