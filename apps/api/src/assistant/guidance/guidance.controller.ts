import { guidance, guidanceInput, type GuidanceInput } from '@countersign/contracts';
import { Body, Controller, Get, Put } from '@nestjs/common';
import type { CallerContext } from '../../platform/caller/caller-context.ts';
import { Caller } from '../../platform/http/caller-param.ts';
import { Returns } from '../../platform/http/returns.ts';
import { GuidanceService } from './guidance.service.ts';

@Controller('api/guidance')
export class GuidanceController {
  constructor(private readonly service: GuidanceService) {}

  @Get()
  @Returns("The team's guidance for the assistant (cases:read or security:manage)", guidance)
  get(@Caller() caller: CallerContext) {
    return this.service.get(caller);
  }

  @Put()
  @Returns('Save a new version of the guidance (security:manage)', guidance)
  put(@Caller() caller: CallerContext, @Body({ schema: guidanceInput }) body: GuidanceInput) {
    return this.service.put(caller, body);
  }
}
