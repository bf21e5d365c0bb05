"""From presence labels to an outline of every tool and its tip, on frozen DINOv2 features."""
