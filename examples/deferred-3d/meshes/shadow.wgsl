@fragment
fn paint() {}
