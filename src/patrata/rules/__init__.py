"""Facts, answers, conditions and their three-valued evaluation."""
