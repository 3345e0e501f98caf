//! Every shape of input, and every way in which it can be damaged.
