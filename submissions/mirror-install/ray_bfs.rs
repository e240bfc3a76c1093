// Right: breadth-first search over mirror places, in Rust.

use std::collections::VecDeque;
use std::io::Read;

fn solve(mut cells: Vec<u8>, size: i32) -> i32 {
    let door = cells.iter().position(|&cell| cell == b'#').unwrap();
    cells[door] = b'.';
    let mut sources = VecDeque::new();
    sources.push_back((door as i32 / size, door as i32 % size, 0));
    while let Some((start_row, start_col, mirrors)) = sources.pop_front() {
        for &(row_step, col_step) in &[(-1, 0), (0, 1), (1, 0), (0, -1)] {
            let (mut row, mut col) = (start_row + row_step, start_col + col_step);
            while (0..size).contains(&row) && (0..size).contains(&col) {
                let cell = &mut cells[(row * size + col) as usize];
                match *cell {
                    b'*' => break,
                    b'#' => return mirrors,
                    b'!' => sources.push_back((row, col, mirrors + 1)),
                    _ => {}
                }
                *cell = b'.';
                row += row_step;
                col += col_step;
            }
        }
    }
    -1
}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let size = words.next().unwrap().parse().unwrap();
    println!("{}", solve(words.flat_map(str::bytes).collect(), size));
}
