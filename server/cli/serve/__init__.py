"""`tablee serve`."""
