//! The one checksum of every format.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

/// The CRC-32 of zip and PNG, over the parts in turn. A lookup table would not compress, and the inputs are short.
pub fn crc32(parts: &[&[u8]]) -> u32 {
    static ALGORITHM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    let mut digest = ALGORITHM.digest();
    parts.iter().for_each(|part| digest.update(part));
    digest.finalize()
}

/// The same while compiling, where a table costs no download and saves much time.
pub const fn constant_crc32(bytes: &[u8]) -> u32 {
    Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(bytes)
}
