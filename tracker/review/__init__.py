"""The local web page on which a person corrects and checks results."""
