//! Moduli in large characteristic.
