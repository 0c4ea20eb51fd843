use crystal_cascade::internals::model::crc32;
use serde_json::Value;

const STOCK: &str = include_str!("../../src/tuning/stock.json");

#[test]
fn the_stock_tables_are_those_that_released_links_rely_on() {
    let rewritten = serde_json::from_str::<Value>(STOCK).unwrap().to_string();
    assert_eq!(rewritten, STOCK.trim_end());
    assert_eq!(crc32(&[rewritten.as_bytes()]), 0x123e_93f2);
}
