"""Model fitting from labelled pages and corrections."""
