### What `oyun serve` says.

## In the terminal

# The address must end the line, since scripts read it there.
server-serving = The games are at { $url }
server-shared = Other devices on this network can open { $url }
server-otherwise = If that does not open, try { $url }
server-revealing = An address that names no level opens at "{ $level }".
server-no-network = This computer seems to be on no network.
server-how-to-share = To let other devices in, add { OPTION("host") } 0.0.0.0.
server-how-to-stop = Ctrl-C stops the server.

## When it cannot start

server-not-a-port = { $given } is not a port; give a number from 0 to 65535.
server-not-an-address = { $given } is not an IP address; give 127.0.0.1 for this computer alone, or 0.0.0.0 to let others in.
server-foreign-address = { $address } is not an address of this computer; give 127.0.0.1 for this computer alone, or 0.0.0.0 to let others in.
server-port-in-use = port { $port } is already in use, perhaps by another "oyun serve". Stop that, or give another port; { OPTION("port") } 0 takes any that is free.
server-cannot-listen = cannot listen on { $address }: { $cause }. Try another { OPTION("port") }, above 1023, or another { OPTION("host") }.

## When it refuses a request

server-no-such-route = nothing is here. The page is at /, and questions go to POST /api/ask.
server-wrong-method = that method does not work here; use POST for /api/ask, and GET elsewhere.
server-unreadable = the request cannot be read; send it whole, in UTF-8.
server-stalled = the request did not arrive within { $seconds } seconds; send it again.
# $most is a size such as "2 MiB".
server-body-too-big = the question is longer than { $most }. Write long numbers as formulas, or use the command line.
server-too-long-for-qr = this is too long for a QR code; give a shorter text.
server-busy = the server is busy with other large questions. Ask again soon.
server-overdue = there was no answer after { $seconds } seconds. Try a smaller case, or use the command line.
server-panicked = this question met a bug in oyun; please report it. Other questions still work.
