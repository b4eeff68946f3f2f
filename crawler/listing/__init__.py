"""Site classification and the state transitions of a listing."""
