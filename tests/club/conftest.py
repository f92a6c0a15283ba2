from keeping import club

__all__ = ["club"]
