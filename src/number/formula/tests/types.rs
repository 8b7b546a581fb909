//! Truths where amounts should be, and amounts where truths should be.

use super::*;

fn parsed(text: &str) -> Formula {
    Formula::parse_guess(text, &["n", "k", "a", "b", "answer"], 1).unwrap()
}

#[test]
fn a_mix_up_is_refused_with_the_spelling_that_was_meant() {
    let cases = [
        (Use::Move, "n-(1 or 2)", "n-1 | n-2"),
        (Use::Move, "n-2(1 veya k+1)", "n-2*1 | n-2*(k+1)"),
        (Use::Move, "n-isprime(k)", "n-k where isprime(k)"),
        (Use::Move, "n-odd(k)", "n-k where odd(k)"),
        (Use::Move, "n-(k<=3)", "n-k where (k<=3)"),
        (Use::Condition, "k=1 or 4 or 9", "k=1 or k=4 or k=9"),
        (Use::Condition, "k=1 and 4", "k=1 or k=4"),
        (Use::Condition, "k≠1 veya 4", "k≠1 ve k!=4"),
        (Use::Condition, "n>5 and (k=a or b)", "n>5 and (k=a or k=b)"),
        (Use::Condition, "a or b = 0", "a=0 or b = 0"),
        (Use::Condition, "n>2 and k=(1 or 4)", "k=1 or k=4"),
        (Use::Condition, "k!=(1 or 4)", "k!=1 and k!=4"),
        (Use::Condition, "prime(k)", "isprime(k)"),
        (Use::Condition, "k=1 or prime(k)", "isprime(k)"),
        (Use::Condition, "not sqrt(k)", "issquare(k)"),
        (Use::Condition, "n/k", "n%k=0"),
        (Use::Value, "if(n%4=1 or 2, 1, 0)", "n%4=1 or n%4=2"),
    ];
    for (purpose, text, meant) in cases {
        let message = parsed(text).used_as(purpose).unwrap_err().to_string();
        let (_, offered) = message.rsplit_once(": ").unwrap();
        assert_eq!(offered, meant, "{message}");
        assert!(purpose == Use::Move || parsed(offered).used_as(purpose).is_ok(), "{offered}");
    }
    let message = parsed("b-(1 or 2)").used_in_move(["a,", " "]).unwrap_err().to_string();
    assert!(message.ends_with("a,b-1 | a,b-2"), "{message}");
}

#[test]
fn a_mix_up_with_no_plain_meaning_is_refused_too() {
    let cases = [
        (Use::Amount, &["2 or 3", "n>3", "n or k", "1<n<5"][..]),
        (Use::Value, &["n or n+1", "2*(1 and 3)"]),
        (Use::Condition, &["1 or 2", "3", "fib(k)", "2^k", "2k", "odd(k) or 4"]),
        (Use::Move, &["n>3", "n-(n>3)", "if(k>1, n>1, 0)"]),
    ];
    for (purpose, texts) in cases {
        for text in texts {
            assert!(parsed(text).used_as(purpose).is_err(), "{text}");
        }
    }
}

#[test]
fn what_means_what_it_says_is_accepted() {
    let conditions = [
        "1",
        "n%2",
        "answer",
        "answer and n>3",
        "a%2 or b%2",
        "a and b",
        "n>0 and xor(a,b)",
        "not f(n-1) or n=1",
        "1<k<n and isprime(k)",
        "if(n<2,1,0)",
        "((a%2 or b)!=0)!=(a=3 and b=4)",
        "(a>b)+(b>n)=1",
    ];
    let cases = [
        (Use::Condition, &conditions[..]),
        (Use::Value, &["answer+(a<b)", "n>3", "(f(n-1)+k)%n or n", "a%2 and b%2"]),
        (Use::Amount, &["2+(n>3)", "isprime(n)", "if(n%2,1,2)"]),
        (Use::Move, &["n-if(isprime(k),k,1)", "n-prime(k)", "if((a>1)=(b>1),a,b)"]),
    ];
    for (purpose, texts) in cases {
        for text in texts {
            assert_eq!(parsed(text).used_as(purpose).err(), None, "{text}");
        }
    }
}
