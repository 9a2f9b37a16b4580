//! Moduli in characteristic 3.
