"""Our method: a teacher makes pseudo-labels, which supply a student's training loop."""
