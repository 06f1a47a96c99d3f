"""Finding new opportunities on trusted hubs, and sifting them before an editor sees them."""

from patrata.upkeep.discovery.candidates import Candidate, candidates_on
from patrata.upkeep.discovery.keys import name_key, url_key
from patrata.upkeep.discovery.known import Known
from patrata.upkeep.discovery.vetting import Vetting, vet

__all__ = ["Candidate", "Known", "Vetting", "candidates_on", "name_key", "url_key", "vet"]
