//! Files of the PBC library's own bytes and hashes.

use crate::error::Error;
use crate::json::{self, Node};
use crate::vectors::read::keys;

/// A file of PBC's output. Values are byte strings of any length; the caller decodes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PbcVectors {
    /// The name of the set.
    pub id: String,
    /// The program that made the file.
    pub computed_with: String,
    /// Encoded values.
    pub bytes: Vec<PbcBytesCase>,
    /// Hashes.
    pub hashes: Vec<PbcHashCase>,
}

/// Two points and a scalar, and what they give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PbcBytesCase {
    /// The point P.
    pub p: Vec<u8>,
    /// P, compressed.
    pub p_compressed: Vec<u8>,
    /// The point Q.
    pub q: Vec<u8>,
    /// The scalar k.
    pub k: Vec<u8>,
    /// \[k\]P.
    pub k_p: Vec<u8>,
    /// e(P, Q).
    pub pairing: Vec<u8>,
    /// e(P, Q)^k.
    pub pairing_to_k: Vec<u8>,
}

/// An input and its hashes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PbcHashCase {
    /// The input.
    pub input: Vec<u8>,
    /// Its hash to a point.
    pub point: Vec<u8>,
    /// Its hash to a scalar.
    pub scalar: Vec<u8>,
}

impl PbcVectors {
    /// Reads the text of a vector file, or gives none if it has neither `pbc_bytes` nor
    /// `pbc_hash`, and so is for [`Vectors`](crate::Vectors).
    pub fn from_json(text: &str) -> Result<Option<Self>, Error> {
        let value = json::parse(text)?;
        if value.get("pbc_bytes").or(value.get("pbc_hash")).is_none() {
            return Ok(None);
        }
        let root = Node::root(&value);
        keys(&root, &["id", "computed_with", "pbc_bytes", "pbc_hash"])?;
        Ok(Some(Self {
            id: root.get("id")?.text()?.into(),
            computed_with: root.get("computed_with")?.text()?.into(),
            bytes: root.get("pbc_bytes")?.list(read_bytes)?,
            hashes: root.get("pbc_hash")?.list(read_hash)?,
        }))
    }
}

fn bytes(case: &Node, key: &str) -> Result<Vec<u8>, Error> {
    let node = case.get(key)?;
    hex::decode(node.text()?).map_err(|_| node.error("expected pairs of hexadecimal digits"))
}

fn read_bytes(case: &Node) -> Result<PbcBytesCase, Error> {
    keys(case, &["P", "P_compressed", "Q", "k", "kP", "pairing", "pairing_to_k"])?;
    Ok(PbcBytesCase {
        p: bytes(case, "P")?,
        p_compressed: bytes(case, "P_compressed")?,
        q: bytes(case, "Q")?,
        k: bytes(case, "k")?,
        k_p: bytes(case, "kP")?,
        pairing: bytes(case, "pairing")?,
        pairing_to_k: bytes(case, "pairing_to_k")?,
    })
}

fn read_hash(case: &Node) -> Result<PbcHashCase, Error> {
    keys(case, &["input", "G1", "Zr"])?;
    Ok(PbcHashCase {
        input: bytes(case, "input")?,
        point: bytes(case, "G1")?,
        scalar: bytes(case, "Zr")?,
    })
}
