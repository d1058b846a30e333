from lasca.rules.errors import LascaError


class SiteError(LascaError):
    """The site cannot be built or served on this machine as it is."""
