use crate::fuzz;
use crate::mutation::Mutator;
use crate::tables::{is_explained, patches};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use crystal_cascade::internals::share::variant::code_of_patch;
use crystal_cascade::internals::share::{VariantSource, link, read_pasted};

/// A code around any deflate data, with the right length and checksum, so that the reader looks inside.
fn sealed(prefix: &str, deflated: &[u8]) -> String {
    let length = 2 + ((8 + deflated.len()) * 4).div_ceil(3) as u32;
    let checksum = crc32fast::hash(&[prefix.as_bytes(), deflated].concat());
    format!("{prefix}{}", BASE64.encode([&length.to_le_bytes(), &checksum.to_le_bytes(), deflated].concat()))
}

fn with_changed_deflate_data(code: &str, mutator: &mut Mutator) -> Vec<u8> {
    sealed(&code[..2], &mutator.bytes(&BASE64.decode(&code[2..]).unwrap()[8..])).into()
}

#[test]
fn variant_codes() {
    let codes: Vec<String> = patches().iter().map(code_of_patch).collect();
    let make = |mutator: &mut Mutator| {
        let code = mutator.pick(&codes);
        match mutator.below(3) {
            0 => mutator.bytes(code.as_bytes()),
            1 => mutator.bytes(format!("({}&mode=zen&seed=7).", link("https://example.org/", code)).as_bytes()),
            _ => with_changed_deflate_data(code, mutator),
        }
    };
    fuzz("variant codes", make, |input| match read_pasted(input) {
        Ok(address) => matches!(address.variant, Some(VariantSource::Code(_))),
        Err(faults) => {
            assert!(is_explained(&faults));
            false
        }
    });
}
