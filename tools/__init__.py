"""Scripts that make parts of the project: the estimate's weights, pictures, solutions, tuning."""
