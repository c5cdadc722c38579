//! How the text of a file is stored.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LineEnd {
    #[default]
    Lf,
    CrLf,
    Cr,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    /// Also serves every other ASCII-compatible encoding, as long as only comments go beyond ASCII.
    #[default]
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    pub const BYTE_ORDER_MARKS: [(&[u8], Self); 3] = [
        (b"\xef\xbb\xbf", Self::Utf8),
        (b"\xff\xfe", Self::Utf16Le),
        (b"\xfe\xff", Self::Utf16Be),
    ];

    /// The bytes in one code unit.
    pub const fn width(self) -> usize {
        match self {
            Self::Utf8 => 1,
            Self::Utf16Le | Self::Utf16Be => 2,
        }
    }

    /// The code unit at the start of `bytes`, if it is all there.
    pub fn first_unit(self, bytes: &[u8]) -> Option<u16> {
        match self {
            Self::Utf8 => bytes.first().copied().map(u16::from),
            Self::Utf16Le => bytes.first_chunk().copied().map(u16::from_le_bytes),
            Self::Utf16Be => bytes.first_chunk().copied().map(u16::from_be_bytes),
        }
    }

    /// Whatever is not valid becomes U+FFFD, which matters only outside a comment.
    pub fn decode<'a>(self, bytes: &'a [u8], scratch: &'a mut String) -> &'a str {
        *scratch = match self {
            Self::Utf8 if let Ok(text) = str::from_utf8(bytes) => return text,
            Self::Utf8 => String::from_utf8_lossy(bytes).into_owned(),
            Self::Utf16Le | Self::Utf16Be => {
                let units = bytes.chunks(2).filter_map(|pair| self.first_unit(pair));
                String::from_utf16_lossy(&units.collect::<Vec<_>>())
            }
        };
        scratch
    }

    pub fn encode(self, text: &str, out: &mut Vec<u8>) {
        match self {
            Self::Utf8 => out.extend(text.bytes()),
            Self::Utf16Le => out.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
            Self::Utf16Be => out.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
        }
    }
}
