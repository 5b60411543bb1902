package redis

// Each request is a Lua script, which Redis runs atomically. There are two kinds of key, and both expire:
//
//	minofall:room:CODE  the owner's URL, a space, and the room's listing as JSON
//	minofall:listed     the codes of listed rooms, scored by when their leases end
//
// Only Redis's clock is read, so the servers' clocks need not agree.
const (
	roomPrefix = "minofall:room:"
	listedKey  = "minofall:listed"
)

// prelude and postlude surround every script. KEYS is the list's key and then each room's, and a script's own
// arguments start at ARGV[3].
const prelude = `
local lease, maxBytes = tonumber(ARGV[1]), tonumber(ARGV[2])
local listed = KEYS[1]

local function failure(reply) return type(reply) == 'table' and reply.err end

-- check ends the script if a command failed, and names the command, which Redis does not.
local function check(command, reply)
  if failure(reply) then error(command .. ' failed: ' .. reply.err, 0) end
  return reply
end

local function call(command, ...) return check(command, redis.pcall(command, ...)) end

-- try is call, but returns false for a key of the wrong type.
local function try(command, ...)
  local reply = redis.pcall(command, ...)
  if failure(reply) and reply.err:find('WRONGTYPE') then return false end
  return check(command, reply)
end

local function clock()
  local time = call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- entry is '' for a free code. It reads one byte more than is allowed, so that the excess shows.
local function entry(key) return try('GETRANGE', key, 0, maxBytes) or '?' end

local function owns(server, value) return value:sub(1, #server + 1) == server .. ' ' end

-- prune makes the list fit to write to.
local function prune(now)
  if not try('ZREMRANGEBYSCORE', listed, '-inf', now) then call('DEL', listed) end
end

local ok, result = pcall(function()
`

const postlude = `
end)
if ok then return result end
return {err = 'ERR ' .. tostring(result)}
`

// probeScript gives every command that the other scripts give, for a code that no room has.
const probeScript = `
call('SET', KEYS[2], '', 'PX', lease)
entry(KEYS[2])
call('PTTL', KEYS[2])
call('DEL', KEYS[2])
prune(clock())
call('ZADD', listed, 0, '')
call('PEXPIRE', listed, lease)
call('ZREM', listed, '')
call('ZREVRANGEBYSCORE', listed, 0, 0)
return 0
`

// claimScript takes the room's entry.
const claimScript = `
return call('SET', KEYS[2], ARGV[3], 'NX', 'PX', lease) and 1 or 0
`

// entriesScript returns each room's entry.
const entriesScript = `
local found = {}
for i = 2, #KEYS do table.insert(found, entry(KEYS[i])) end
return found
`

// publishScript takes a server, and then for each room its code, its entry, and whether it is listed.
const publishScript = `
local now = clock()
prune(now)
for i = 2, #KEYS do
  local code, value, isListed = unpack(ARGV, 3 * i - 2, 3 * i)
  -- An entry with no lease is not any server's, and would otherwise hide the room for ever.
  if owns(ARGV[3], entry(KEYS[i])) or call('PTTL', KEYS[i]) < 0 then
    call('SET', KEYS[i], value, 'PX', lease)
    if isListed == '1' then
      call('ZADD', listed, now + lease, code)
    else
      call('ZREM', listed, code)
    end
  end
end
return call('PEXPIRE', listed, lease)
`

// releaseScript takes a server, and then each room's code.
const releaseScript = `
prune(clock())
for i = 2, #KEYS do
  if owns(ARGV[3], entry(KEYS[i])) then
    call('DEL', KEYS[i])
    call('ZREM', listed, ARGV[i + 2])
  end
end
return 0
`

// listScript takes the most rooms wanted, and returns their codes.
const listScript = `
local codes = call('ZREVRANGEBYSCORE', listed, '+inf', clock(), 'LIMIT', 0, ARGV[3])
for i, code in ipairs(codes) do codes[i] = code:sub(1, maxBytes) end
return codes
`
