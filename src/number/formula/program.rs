//! A tree as operations on a stack of values, with jumps over what need not be worked out.

use super::op::{Binary, Comparison, Unary};
use super::tree::{Node, Tree};

#[derive(Clone, Copy)]
pub(super) enum Op {
    Small(i64),
    Long(usize),
    Phi,
    Variable(usize),
    Unary(Unary),
    Binary(Binary),
    /// `f`, with so many arguments.
    Oracle(usize),
    /// Goes on at the given operation, if the condition is met.
    Jump(When, usize),
}

#[derive(Clone, Copy)]
pub(super) enum When {
    Always,
    /// `if`: takes a value, and jumps if it is false.
    False,
    /// `and`, `or`: jumps and keeps the value if its truth is this, and otherwise drops it.
    Settled(bool),
    /// A link of `a < b < c`: takes two values. Keeps the second, or else gives 0 and jumps.
    Broken(Comparison),
}

/// Takes a tree as it was parsed, whose nodes are in the order of evaluation.
pub(super) fn compile(tree: &Tree) -> Vec<Op> {
    let (mut ops, mut open) = (Vec::with_capacity(tree.nodes.len()), Vec::new());
    let land = |ops: &mut Vec<Op>, jump: Option<usize>| {
        let here = ops.len();
        if let Some(Op::Jump(_, target)) = jump.map(|jump| &mut ops[jump]) {
            *target = here;
        }
    };
    for (&node, jump) in tree.nodes.iter().zip(jumps(tree)) {
        match node {
            Node::Number(value) => ops.push(Op::Small(value)),
            Node::Long(index) => ops.push(Op::Long(index)),
            Node::Phi => ops.push(Op::Phi),
            Node::Variable(place) => ops.push(Op::Variable(place)),
            Node::Unary(function, _) => ops.push(Op::Unary(function)),
            Node::Binary(..) if matches!(jump, Some(When::Broken(_))) => {}
            Node::Binary(operator, ..) => ops.push(Op::Binary(operator)),
            Node::Oracle { arity, .. } => ops.push(Op::Oracle(arity)),
            Node::And(..) | Node::Or(..) | Node::If(..) => land(&mut ops, open.pop()),
            Node::Pair(..) => {}
        }
        if let Some(when) = jump {
            ops.push(Op::Jump(when, 0));
            if matches!(when, When::Always) {
                land(&mut ops, open.pop());
            }
            open.push(ops.len() - 1);
        }
    }
    ops
}

/// The jump that follows each node.
fn jumps(tree: &Tree) -> Vec<Option<When>> {
    let (mut jumps, mut uses) = (vec![None; tree.nodes.len()], vec![0_u8; tree.nodes.len()]);
    for &node in &tree.nodes {
        node.operands().for_each(|operand| uses[operand] += 1);
        match node {
            Node::And(first, _) => {
                jumps[first] = Some(match tree.nodes[first] {
                    Node::Binary(Binary::Compare(link), _, middle) if uses[middle] > 1 => {
                        When::Broken(link)
                    }
                    _ => When::Settled(false),
                });
            }
            Node::Or(first, _) => jumps[first] = Some(When::Settled(true)),
            Node::If(test, yes, _) => {
                (jumps[test], jumps[yes]) = (Some(When::False), Some(When::Always));
            }
            _ => {}
        }
    }
    jumps
}

impl Op {
    /// Units of work on small values.
    pub(super) fn cost(&self) -> u64 {
        match self {
            Self::Unary(Unary::IsPrime) => 200,
            Self::Long(_) | Self::Phi => 100,
            Self::Unary(Unary::Prime | Unary::Fib) | Self::Binary(Binary::Gcd | Binary::Lcm) => 40,
            Self::Unary(Unary::Isqrt | Unary::Sqrt | Unary::IsSquare) => 10,
            Self::Binary(
                Binary::Divide | Binary::FloorDivide | Binary::Remainder | Binary::Power,
            ) => 8,
            _ => 3,
        }
    }
}
