// The reference solution: what it prints for an input is that case's answer.
use std::io::Read;

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<i64>().unwrap());
    let a = numbers.next().unwrap();
    let b = numbers.next().unwrap();
    println!("{}", a + b);
}
