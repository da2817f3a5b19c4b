"""Each command has a module here, named after it. Nothing else lists them."""
