//! client-go's token bucket, which serves requests in the order in which they come.

use crate::model::Millis;
use crate::sim::RateLimit;

/// The rate limiter of one API client.
#[derive(Clone)]
pub(in crate::sim) struct TokenBucket {
    limit: RateLimit,
    /// Negative while requests are waiting.
    tokens: f64,
    counted_at: Millis,
}

impl TokenBucket {
    pub fn new(limit: RateLimit) -> Self {
        Self { limit, tokens: f64::from(limit.burst), counted_at: Millis::ZERO }
    }

    /// Takes a token, and says when the request may go out.
    pub fn reserve(&mut self, now: Millis) -> Millis {
        let earned = (now - self.counted_at).as_seconds() * self.limit.per_second;
        self.tokens = (self.tokens + earned).min(f64::from(self.limit.burst)) - 1.0;
        self.counted_at = now;
        now + Millis((-self.tokens.min(0.0) / self.limit.per_second * 1000.0).round() as i64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_goes_at_once_the_rest_at_the_rate_and_a_rest_refills_only_the_burst() {
        let mut bucket = TokenBucket::new(RateLimit { per_second: 5.0, burst: 2 });
        let times = [0, 0, 0, 0, 9000, 9000, 9000].map(|now| bucket.reserve(Millis(now)).0);
        assert_eq!(times, [0, 0, 200, 400, 9000, 9000, 9200]);
    }
}
