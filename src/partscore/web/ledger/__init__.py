"""The season's ledger and its people. Every route needs the host's key."""

from fastapi import APIRouter

from partscore.web.ledger import keeping, standings

router = APIRouter()
router.include_router(standings.router)
router.include_router(keeping.router)
