//! The programs that one would write by hand for some take-away games. Each prints its answer.

use std::hint::black_box;

/// How many heaps up to `most` are lost when a square is taken. It stops at the first winning move.
fn squares(most: usize) -> u64 {
    let mut won = vec![false; most + 1];
    for heap in 0..=most {
        let mut squares = (1..).map(|root| root * root).take_while(|&square| square <= heap);
        won[heap] = squares.any(|square| !won[heap - square]);
    }
    won.iter().filter(|won| !**won).count() as u64
}

/// The sum of the Grundy values up to `most` when a proper divisor is taken, trying every k.
fn divisors(most: usize) -> u64 {
    let mut values = vec![0_u32; most + 1];
    for heap in 1..=most as u32 {
        // No value here reaches 64, so the values that are reached fit a word.
        let mut reached = 0_u64;
        for k in (1..heap).filter(|k| heap % k == 0) {
            reached |= 1 << values[(heap - k) as usize];
        }
        values[heap as usize] = reached.trailing_ones();
    }
    values.iter().copied().map(u64::from).sum()
}

/// The same sum, with trial division up to the root.
fn divisors_to_the_root(most: usize) -> u64 {
    let mut values = vec![0_u32; most + 1];
    for heap in 2..=most as u32 {
        let mut reached = 1_u64 << values[heap as usize - 1];
        for k in (2..=heap.isqrt()).filter(|k| heap % k == 0) {
            reached |= 1 << values[(heap - k) as usize] | 1 << values[(heap - heap / k) as usize];
        }
        values[heap as usize] = reached.trailing_ones();
    }
    values.iter().copied().map(u64::from).sum()
}

/// The Grundy value of Wythoff's game at (most, most). Each row, column and diagonal has a bit set.
fn wythoff(most: usize) -> u64 {
    let words = 3 * most / 64 + 1;
    let mut columns = vec![0_u64; (most + 1) * words];
    let mut diagonals = vec![0_u64; (2 * most + 1) * words];
    let mut value = 0;
    for a in 0..=most {
        let mut row = vec![0_u64; words];
        for b in 0..=most {
            let column = &mut columns[b * words..][..words];
            let diagonal = &mut diagonals[(most + b - a) * words..][..words];
            let union = |word: usize| row[word] | column[word] | diagonal[word];
            let word = (0..words).find(|&word| union(word) != u64::MAX).expect("a missing value");
            let bit = union(word).trailing_ones();
            for set in [&mut row[..], column, diagonal] {
                set[word] |= 1 << bit;
            }
            value = 64 * word as u64 + u64::from(bit);
        }
    }
    value
}

/// The Grundy value of Grundy's game at `most`, trying every split.
fn unequal_splits(most: usize) -> u64 {
    let mut values = vec![0_u16; most + 1];
    let mut latest = vec![0; 1 << 16];
    for heap in 3..=most {
        for small in 1..heap.div_ceil(2) {
            latest[usize::from(values[small] ^ values[heap - small])] = heap;
        }
        values[heap] = latest.iter().take_while(|&&at| at == heap).count() as u16;
    }
    values[most].into()
}

fn main() {
    let arguments: Vec<_> = std::env::args().collect();
    let work = match &*arguments[1] {
        "squares" => squares,
        "divisors" => divisors,
        "root" => divisors_to_the_root,
        "wythoff" => wythoff,
        _ => unequal_splits,
    };
    println!("{}", work(black_box(arguments[2].parse().expect("a number"))));
}
