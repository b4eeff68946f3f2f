"""The paper's three levels of factors: positions, parts of speech and terms."""
