import pytest

from partscore.club.host_key import host_key


@pytest.fixture
def guest(visitor):
    return visitor().http


@pytest.fixture
def host(visitor, site):
    http = visitor().http
    assert http.get(f"/host/{host_key(site.club)}").status_code == 303
    return http
