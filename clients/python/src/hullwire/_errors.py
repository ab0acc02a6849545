"""What a failed call raises."""

import grpc


class HullwireError(Exception):
    """A call failed. `code` is the name of its gRPC status, such as "NOT_FOUND"."""

    code = "UNKNOWN"


class InvalidArgumentError(HullwireError, ValueError):
    """The message names the field and the cause."""


class NotFoundError(HullwireError, LookupError):
    """There is no such shape, scene or body."""


class AlreadyExistsError(HullwireError):
    """The name belongs to another shape or scene."""


class FailedPreconditionError(HullwireError):
    """Something else still uses the shape or body."""


class ResourceExhaustedError(HullwireError):
    """The request passes one of the daemon's limits."""


class AbortedError(HullwireError):
    """The step was not the scene's next, and was not applied."""


class AccessDeniedError(HullwireError, PermissionError):
    """The token is missing, wrong or not allowed to do this."""


class UnavailableError(HullwireError, ConnectionError):
    """The daemon cannot be reached."""


class DeadlineExceededError(HullwireError, TimeoutError):
    """No answer came in time."""


class SceneLostError(HullwireError):
    """The handle's scene was deleted, expired, or went with a restart of the daemon."""


class TicksLostError(HullwireError):
    """The handle's scene went back to a checkpoint. Open it again, and go on from its tick."""

    code = "FAILED_PRECONDITION"


_BY_CODE: dict[str, type[HullwireError]] = {
    "INVALID_ARGUMENT": InvalidArgumentError,
    "NOT_FOUND": NotFoundError,
    "ALREADY_EXISTS": AlreadyExistsError,
    "FAILED_PRECONDITION": FailedPreconditionError,
    "RESOURCE_EXHAUSTED": ResourceExhaustedError,
    "ABORTED": AbortedError,
    "UNAUTHENTICATED": AccessDeniedError,
    "PERMISSION_DENIED": AccessDeniedError,
    "UNAVAILABLE": UnavailableError,
    "DEADLINE_EXCEEDED": DeadlineExceededError,
}
_CODE_NAMES = {code.value[0]: code.name for code in grpc.StatusCode}


def status_error(code: str, message: str) -> HullwireError:
    error = _BY_CODE.get(code, HullwireError)(message)
    error.code = code
    return error


def numbered_error(code: int, message: str) -> HullwireError:
    return status_error(_CODE_NAMES.get(code, "UNKNOWN"), message)


def scene_lost(scene: str, code: str, cause: str) -> SceneLostError:
    error = SceneLostError(f'scene "{scene}" was lost ({cause}); create it again with its bodies')
    error.code = code
    return error


def ticks_lost(scene: str) -> TicksLostError:
    remedy = "open it again, and go on from its tick"
    return TicksLostError(f'ticks were lost: scene "{scene}" went back to a checkpoint; {remedy}')
