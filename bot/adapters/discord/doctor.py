"""What `pifia doctor` asks Discord. It changes nothing there."""

import discord

from pifia.bot.adapters.discord.client import contract_errors, new_client
from pifia.bot.adapters.findings import Finding, Verdict
from pifia.bot.adapters.host_error import HostError
from pifia.bot.adapters.platform import ClosedError, RejectedError, RetryError
from pifia.bot.text.lookup import listing
from pifia.bot.text.spans import one_line
from pifia.bot.text.words import say

_WANTED = discord.Permissions(
    read_messages=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    read_message_history=True,
    pin_messages=True,
)


async def check(token: str, api_url: str) -> list[Finding]:
    client = new_client(api_url)
    try:
        with contract_errors():
            await client.login(token)
            servers = await client.http.get_guilds(200)
    except HostError as error:
        return [Finding(Verdict.BROKEN, error.words)]
    except (RetryError, ClosedError, RejectedError, KeyError, TypeError):
        return [Finding(Verdict.BROKEN, say("host-discord-network"))]
    finally:
        await client.close()
    findings = _about_the_application(client)
    for each in servers:
        findings += _about_a_server(each["name"], int(each.get("permissions", 0)))
    return findings + [Finding(Verdict.NOTE, say("host-doctor-no-server"))] * (not servers)


def _about_the_application(client: discord.Client) -> list[Finding]:
    application = client.application
    assert application is not None
    link = discord.utils.oauth_url(application.id, permissions=_WANTED)
    findings = [
        Finding(Verdict.FINE, say("host-doctor-discord", name=str(client.user))),
        Finding(Verdict.FINE, say("host-doctor-invitation", link=link)),
    ]
    flags = application.flags
    if not (flags.gateway_message_content or flags.gateway_message_content_limited):
        findings.append(Finding(Verdict.NOTE, say("host-discord-intent")))
    if application.interactions_endpoint_url:
        findings.append(Finding(Verdict.BROKEN, say("host-doctor-endpoint")))
    return findings


def _about_a_server(name: str, granted: int) -> list[Finding]:
    held = discord.Permissions(granted)
    lacking = [key for key, wanted in _WANTED if wanted and not getattr(held, key)]
    if held.administrator or not lacking:
        return []
    names = listing([say(f"host-permission-{each.replace('_', '-')}") for each in lacking])
    words = say("host-doctor-permissions", server=one_line(name), names=names)
    return [Finding(Verdict.NOTE, words)]
