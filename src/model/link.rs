//! Links decoded objects into a cluster.
