use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;

/// The lines, and what stopped the reading, if anything.
type Reading = (Vec<String>, Option<(u64, Unreadable)>);

fn read<'a>(chunks: impl IntoIterator<Item = &'a [u8]>) -> Reading {
    let mut chunks = chunks.into_iter().filter(|chunk| !chunk.is_empty());
    let mut reader = LineReader::default();
    let mut lines = Vec::new();
    loop {
        while reader.needs_bytes() {
            reader.feed(chunks.next().unwrap_or_default());
        }
        match reader.next_line().map(|line| line.map(String::from)) {
            Ok(Some(line)) => lines.push(line),
            Ok(None) => return (lines, None),
            Err(cause) => return (lines, Some((reader.number().next().0, cause))),
        }
        assert_eq!(reader.number().0, lines.len() as u64);
    }
}

fn texts(bytes: &[u8]) -> Vec<String> {
    let (lines, fault) = read([bytes]);
    assert_eq!(fault, None);
    lines
}

#[test]
fn any_line_end_counts_once_and_the_last_is_optional() {
    assert_eq!(
        texts(b"a\nb\r\nc\rd\r\n\ne\r\rf"),
        ["a", "b", "c", "d", "", "e", "", "f"]
    );
    assert_eq!(texts(b"a\r\n"), ["a"]);
    assert_eq!(texts(b""), [""; 0]);
    assert_eq!(texts(b"\xef"), ["\u{fffd}"]);
}

#[test]
fn a_line_is_given_as_soon_as_it_ends() {
    for bytes in [b"q\n", b"q\r"] {
        let mut reader = LineReader::default();
        reader.feed(bytes);
        assert!(!reader.needs_bytes());
        assert_eq!(reader.next_line(), Ok(Some("q")));
    }
}

#[test]
fn the_limit_counts_characters_whatever_their_encoding() {
    let line = |length| [vec![b'\n'], vec![0x82; length], vec![b'\n']].concat();
    assert_eq!(texts(&line(65_536))[1].chars().count(), 65_536);
    assert_eq!(read([&line(65_537)[..]]).1, Some((2, Unreadable::TooLong)));
}

#[test]
fn the_lines_before_a_fault_are_still_given() {
    let first = || vec!["a".to_owned()];
    assert_eq!(
        read([&b"a\nb\0"[..]]),
        (first(), Some((2, Unreadable::Nul)))
    );
    let cut = &b"\xff\xfea\0\n\0b"[..];
    assert_eq!(read([cut]), (first(), Some((2, Unreadable::HalfCharacter))));
}

/// Any bytes, but mostly those that mean something to the reader.
fn awkward_bytes() -> impl Strategy<Value = Vec<u8>> {
    let mark = select(vec![
        &b""[..],
        b"\xef\xbb\xbf",
        b"\xff\xfe",
        b"\xfe\xff",
        b"\xef\xbb",
    ]);
    let piece = prop_oneof![
        select(vec![
            &b"\n"[..],
            b"\r",
            b"\n\0",
            b"\r\0",
            b"\xe3\x81\x82",
            b"1 2"
        ])
        .prop_map(Vec::from),
        vec(any::<u8>(), 1..4),
    ];
    (mark, vec(piece, 0..20)).prop_map(|(mark, pieces)| [mark, &pieces.concat()].concat())
}

proptest! {
    #![proptest_config(crate::seeded::cases(2000))]

    #[test]
    fn any_chunks_give_the_same_lines(bytes in awkward_bytes(), sizes in vec(0..6_usize, 0..40)) {
        let mut rest = &bytes[..];
        let mut chunks: Vec<_> = sizes.iter().filter_map(|&size| rest.split_off(..size)).collect();
        chunks.push(rest);
        prop_assert_eq!(read(chunks), read([&bytes[..]]));
    }

    #[test]
    fn marked_text_reads_the_same_in_every_encoding(lines in vec("[^\0\r\n]{0,8}", 1..5)) {
        let text = format!("\u{feff}{}\r\n", lines.join("\r\n"));
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        for bytes in [Vec::from(&*text), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            prop_assert_eq!(&texts(&bytes), &lines);
        }
    }
}
