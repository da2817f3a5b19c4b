"""Offers what afo does as typed calls and results, with no argv, stdin, printing or exit status."""
