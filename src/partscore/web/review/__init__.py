"""Going over the hands in the browser."""

from partscore.web.review.routes import router

__all__ = ["router"]
