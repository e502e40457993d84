# Play between machines: both ends of a connection.
uses = [headers['net'], host_dep]
lib = static_library(
  'net',
  'channel.c',
  'dial.c',
  'doorstep.c',
  'guest-connection.c',
  'guest-ending.c',
  'guest.c',
  'inbox.c',
  'server.c',
  'ticket.c',
  'times.c',
  'tls.c',
  c_args: strict_args,
  dependencies: uses,
)
net_dep = declare_dependency(link_with: lib, dependencies: uses)
